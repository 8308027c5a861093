<?xml version="1.0" encoding="UTF-8"?>
<eml:eml xmlns:eml="https://eml.ecoinformatics.org/eml-2.2.0" packageId="seasight-{{ package }}" system="Seasight" scope="system" xml:lang="eng">
  <dataset>
    <title>{{ title }}</title>
    <creator><positionName>To be filled in before publishing</positionName></creator>
    <language>eng</language>
    <abstract><para>Counts of animals in {{ events | length | plural("underwater image or video deployment") }}.</para></abstract>
{% if events | length %}
    <coverage>
      <geographicCoverage>
        <geographicDescription>The box around all the events</geographicDescription>
        <boundingCoordinates>
          <westBoundingCoordinate>{{ "%f" % events["decimalLongitude"].min() }}</westBoundingCoordinate>
          <eastBoundingCoordinate>{{ "%f" % events["decimalLongitude"].max() }}</eastBoundingCoordinate>
          <northBoundingCoordinate>{{ "%f" % events["decimalLatitude"].max() }}</northBoundingCoordinate>
          <southBoundingCoordinate>{{ "%f" % events["decimalLatitude"].min() }}</southBoundingCoordinate>
        </boundingCoordinates>
      </geographicCoverage>
      <temporalCoverage><rangeOfDates>
        <beginDate><calendarDate>{{ dates[0] }}</calendarDate></beginDate>
        <endDate><calendarDate>{{ dates[-1] }}</calendarDate></endDate>
      </rangeOfDates></temporalCoverage>
{% if taxa %}
      <taxonomicCoverage>
{% for taxon in taxa %}
        <taxonomicClassification><taxonRankValue>{{ taxon }}</taxonRankValue></taxonomicClassification>
{% endfor %}
      </taxonomicCoverage>
{% endif %}
    </coverage>
{% endif %}
    <contact><positionName>To be filled in before publishing</positionName></contact>
    <methods><methodStep><description><para>{% if model.kind == "none" %}Animals were marked by a person{% else %}Animals were counted from the boxes of {{ model.name }} that score at least {{ conf }}, with any corrections by a person,{% endif %} in Seasight {{ version }}. A deployment's count is its MaxN, the most animals in one frame. An occurrence is ValidatedByHuman only if a person checked the image, or every sampled frame of the deployment. Only then is a taxon that was not seen recorded as absent.</para></description></methodStep></methods>
  </dataset>
</eml:eml>
