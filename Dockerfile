FROM python:3.12-slim-bookworm AS build
WORKDIR /source
COPY . .
# Building the wheel builds the client, with a Node that the build hook fetches.
RUN python -m venv /opt/labyrinth \
    && /opt/labyrinth/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.12-slim-bookworm
RUN apt-get update \
    && apt-get install --yes --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home labyrinth \
    && install --directory --owner labyrinth /data
COPY --from=build /opt/labyrinth /opt/labyrinth
ENV PATH=/opt/labyrinth/bin:$PATH LABYRINTH_HOST=0.0.0.0 LABYRINTH_DATA=/data
USER 10001
VOLUME /data
EXPOSE 8000
CMD ["labyrinth", "serve"]
