"""Fault drills on a real site, and the throwaway servers that CI and the load benchmark share."""
