# Build from the top of the checkout: docker build --file deploy/Dockerfile .
FROM python:3.11.15-slim-bookworm AS base

FROM base AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
COPY . /src
RUN sh /src/deploy/install.sh /opt/twl

FROM base
# The client is for backups, and must be as new as the server in compose.yaml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home --home-dir /var/lib/twl twl
COPY --from=build /opt/twl /opt/twl
ENV PATH=/opt/twl/bin:$PATH TWL_HOME=/var/lib/twl TWL_PRODUCTION=1
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["twl"]
CMD ["serve", "--host", "0.0.0.0"]
