# OpenBench runs `make EXE=name`, and takes that one file. It runs wherever Node is on the PATH.
export EXE ?= ferz
# A network to build in, in place of Ferz's own.
export EVALFILE ?=
# With 1, the search's margins are UCI options. OpenBench cannot pass this, so change it here on the branch to tune.
export TUNING ?= 0

.PHONY: executable
executable:
	cd ../.. && npm run --silent prestart
	cd ../../apps/cli && ../../node_modules/.bin/tsx openbench.ts "$(CURDIR)"
