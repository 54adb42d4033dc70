"""Getting a token, one's own account, and the administrators' list of accounts."""
