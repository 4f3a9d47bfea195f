"""The stores for Web Push: subscriptions, and the server's key."""
