"""What tests and benchmarks share: a web host, browsers, and a small page to try things on."""
