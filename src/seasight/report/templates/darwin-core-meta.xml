<?xml version="1.0" encoding="UTF-8"?>
<archive xmlns="http://rs.tdwg.org/dwc/text/" metadata="eml.xml">
{% for name, columns in tables.items() %}
{% set part, key = ("core", "id") if loop.first else ("extension", "coreid") %}
  <{{ part }} encoding="UTF-8" fieldsTerminatedBy="," linesTerminatedBy="\n" fieldsEnclosedBy="&quot;" ignoreHeaderLines="1" rowType="http://rs.tdwg.org/dwc/terms/{{ name }}">
    <files><location>{{ name | lower }}.csv</location></files>
    <{{ key }} index="0"/>
{% for column in columns %}
    <field index="{{ loop.index0 }}" term="http://rs.tdwg.org/dwc/terms/{{ column }}"/>
{% endfor %}
  </{{ part }}>
{% endfor %}
</archive>
