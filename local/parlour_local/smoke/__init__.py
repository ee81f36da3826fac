"""What `parlour smoke` plays."""
