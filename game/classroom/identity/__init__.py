"""Who is who: which rows are one student, and which student in a gradebook that is."""
