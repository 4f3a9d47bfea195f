# Runs the game behind Caddy. Put SITE=maze.example.org, and any LABYRINTH_ settings, into a .env
# file beside this one.
name: labyrinth

services:
  caddy:
    build:
      context: deploy
      dockerfile: caddy.Dockerfile
    restart: unless-stopped
    environment:
      SITE: ${SITE:-localhost}
      NODES: node-1:${LABYRINTH_PORT:-8000}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    depends_on: [node-1]
    logging:
      driver: local # Unlike the default, this driver rotates its files.

  node-1:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 1m
    env_file:
      - path: .env
        required: false
    environment:
      # With other values, the games would not be on the volume, or Caddy would not reach them.
      LABYRINTH_DATA: /data
      LABYRINTH_HOST: 0.0.0.0
      # Caddy's address is in one of these ranges, and only this file's services can reach the node.
      LABYRINTH_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fd6c:91b3:7e42::/64,${LABYRINTH_PROXIES:-}
    volumes:
      - games:/data
    depends_on:
      redis:
        condition: service_completed_successfully
    logging:
      driver: local

  # This converts a volume that a separate Redis has written, and exits. It has that service's name,
  # so that Compose stops the old container first.
  redis:
    build:
      context: deploy
      dockerfile: convert-volume.Dockerfile
    network_mode: none
    volumes:
      - games:/data

networks:
  # Without IPv6 here, Docker relays such visitors, and Caddy sees one address for them all.
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6c:91b3:7e42::/64

volumes:
  certificates:
  games:
