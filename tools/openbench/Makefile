# OpenBench runs `make EXE=name`, and takes that one file. It runs wherever Node is on the PATH.
EXE ?= ferz

.PHONY: executable
executable:
	cd ../.. && npm run --silent prestart
	cd ../../apps/cli && ../../node_modules/.bin/tsup --silent --config tsup.single.config.ts
	mv ../../apps/cli/single/ferz.js "$(EXE)"
	chmod +x "$(EXE)"
