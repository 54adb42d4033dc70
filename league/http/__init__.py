"""What pages and the API share: query strings, look-ups, rate limits and caching."""
