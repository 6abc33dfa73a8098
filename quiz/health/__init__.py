"""The addresses that load balancers and monitors ask."""
