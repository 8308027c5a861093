"""What people say about a survey: appending it to the record, and applying it to a model's boxes."""
