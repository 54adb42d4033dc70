"""An administrator's work that spans several apps: teams with their owners, seasons and the console."""
