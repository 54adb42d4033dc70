"""The work that needs every app: verifying the league and rebuilding its projections."""
