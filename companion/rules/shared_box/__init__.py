"""Groups that share one physical box."""
