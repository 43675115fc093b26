"""Why a boid accelerates: the steps, and the budget that they share."""
