# The relay alone. From the repository's root: podman build -f packaging/relay.Containerfile -t keshik-relay .
FROM rust:1.95-bookworm AS build
COPY . /keshik
RUN cargo build --locked --release --manifest-path /keshik/Cargo.toml -p keshik_relay --example keshik-relay

FROM debian:bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -rf /var/lib/apt/lists/*
COPY --from=build /keshik/target/release/examples/keshik-relay /usr/local/bin/
USER nobody
EXPOSE 7341
HEALTHCHECK CMD curl -fs http://127.0.0.1:7341/health
ENTRYPOINT ["keshik-relay", "--listen", "0.0.0.0:7341"]
