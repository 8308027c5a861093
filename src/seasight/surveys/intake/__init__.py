"""What goes into a survey: footage, the user's sheet, and another tool's boxes."""
