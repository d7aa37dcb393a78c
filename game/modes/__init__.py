"""Ways to play, without a screen: sessions, the campaign, Rush, history and the classroom."""
