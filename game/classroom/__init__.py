"""Reading a form's export, and grading the class in it."""
