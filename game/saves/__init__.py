"""The game record, and the folder that holds records and progress."""
