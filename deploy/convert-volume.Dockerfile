# Redis starts through this image's own entry point, so it has the user and the modules with which
# the volume was written. 10001 is the user of the game's image.
FROM redis:8
COPY convert-volume.sh /
ENTRYPOINT ["sh", "/convert-volume.sh", "10001", "docker-entrypoint.sh", "redis-server"]
CMD []
