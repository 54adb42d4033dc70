"""What the league records about its own running: the time that matches take, and each request."""
