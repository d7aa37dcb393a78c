"""The numbers of Agency: trust and coins, what perks do, and retainers."""
