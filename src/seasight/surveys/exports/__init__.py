"""What a survey writes for other tools and for people."""
