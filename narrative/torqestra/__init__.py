"""What the newsroom knows of Torqestra: its facts, its words and its stories."""
