"""Teams, their robots, and the sealed versions of each robot's build and tactics."""
