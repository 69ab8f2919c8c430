# What a command does when a tool starts it, or a rule such as `Bash(gh pr view:*)` lets a model run it.
# commands.py describes the fields.

wrappers: [sudo, env, time, timeout, nice, nohup, xargs, exec, npx, bunx, pnpx, uvx, uv run, pipx run, poetry run, pdm run,
  pipenv run, hatch run, pixi run, bundle exec, pnpm exec, pnpm dlx, npm exec, yarn dlx, bun x, python -m, python3 -m]

token_scopes:
  gh pr: [pull-requests, contents]
  gh issue: [issues, pull-requests]
  gh release: [contents]
  gh workflow: [actions]
  gh run: [actions]

kinds:
  # Interpreters and package runners.
  - effect: runs_code
    reach: host
    starts: [eval, ssh]
    whole: [python, python2*, python3*, "python* -c", ipython, node, node -e, node -p, deno, deno run, deno eval, bun, bun run,
      bun -e, tsx, ts-node, ruby, ruby -e, perl, perl -e, php, lua, Rscript, julia, java, osascript, sh, bash, zsh, fish, "*sh -c",
      pwsh, powershell, cmd, source, ., npm, pnpm, yarn, uv, pipx, poetry, pdm, pipenv, hatch, pixi, conda, pip, pip3, pip install,
      pip3 install, npm install, npm i, npm run, pnpm run, yarn run, pnpm add, yarn add, uv add, uv pip, uv pip install, gem, bundle, composer, cargo,
      cargo install, go, go run, dotnet, mvn, gradle, gradlew, make, just, nix, docker, docker run, docker exec, docker compose,
      docker-compose, podman, kubectl, kubectl exec, terraform, apt, apt-get, brew]
  # Linters, formatters and compilers that only read the project's code.
  - effect: reads_files
    starts: [ruff, black, isort, flake8, mypy, pyright, ty, tsc, prettier, biome, gofmt, go fmt, go vet, cargo fmt, rustfmt,
      shellcheck, actionlint, yamllint, markdownlint*, golangci-lint, "* --version"]
  # Package managers and Docker, where they only report.
  - effect: reads_files
    starts: [npm ls, npm list, npm why, npm explain, pnpm ls, pnpm list, pnpm why, yarn list, yarn why, bun pm ls, pip* list,
      pip* show, pip* freeze, pip* check, uv pip list, uv pip show, uv pip freeze, poetry show, bundle list, composer show,
      docker ps, docker images, docker logs, docker inspect, docker compose ps, docker compose logs]
  - effect: network
    starts: [npm view, npm info, npm show, npm search, npm outdated, pnpm view, pnpm info, pnpm outdated, yarn info, cargo search]
  - {effect: sends, starts: [docker start, docker stop, docker restart, docker pull, docker push]}
  - {effect: deletes, starts: [docker rm, docker rmi]}
  # Tests, builds and scripts, which run what the project's files say.
  - effect: reads_files
    runs_the_project: true
    starts: [pytest, unittest, tox, nox, coverage, jest, vitest, mocha, playwright, cypress, eslint, rspec, rake, rails, phpunit,
      mix, ctest, cmake, bazel, swift, xcodebuild, flutter, dart, npm, pnpm, yarn, bun, deno, turbo, nx, next, vite, make, just,
      task, mise, cargo, go, mvn, mvnw, gradle, gradlew, sbt, dotnet, composer, bundle, pre-commit, prek, uv, poetry, pip, pip3,
      docker, docker-compose, "python*", node, tsx, ts-node, ruby, php, sh, bash, zsh, pwsh, source, "*.sh", "*.py", "*.js",
      "*.mjs", "*.ts"]
  # Git and its hosts.
  - {effect: sends, may_run_code: true, brings: issues, starts: [], whole: [gh, glab]}
  - {effect: sends, may_run_code: true, starts: [], whole: [git]}
  - {effect: sends, starts: [git push]}
  - {effect: network, starts: [git fetch, git pull, git clone, git ls-remote]}
  - {effect: deletes, reach: confined, starts: [git rm, git clean, git reset]}
  - effect: reads_files
    starts: [git status, git diff*, git log, git show*, git blame, git grep, git ls-*, git rev-*, git describe, git shortlog,
      git merge-base, git cat-file]
  - {effect: writes_files, reach: confined, starts: [git]}
  - {effect: deletes, starts: [gh * delete, glab * delete]}
  - effect: network
    brings: issues
    starts: [gh search, gh * view, gh * list, gh * diff, gh * checks, gh * status, gh * checkout, gh * download, gh * watch,
      glab * view, glab * list, glab * diff]
  - {effect: sends, brings: issues, starts: [gh api, glab api], whole: [gh issue, gh pr, glab issue, glab mr]}
  - {effect: sends, starts: [gh, glab]}
  # Other programs.
  - {effect: sends, brings: web, starts: [], whole: [curl, wget, http]}
  - {effect: network, brings: web, starts: [curl, wget, http]}
  - {effect: sends, starts: [], whole: [aws, az, gcloud, scp, rsync]}
  - {effect: network, starts: [aws, az, gcloud, kubectl, scp, ping, dig, whois, nslookup, host, traceroute, nmap, arp, yt-dlp,
      xdg-open]}
  - {effect: network, may_run_code: true, starts: [open]}
  - {effect: queries, reach: confined, starts: [psql, mysql, sqlite3, redis-cli, mongosh]}
  - {effect: deletes, reach: host, starts: [rm, rmdir]}
  - {effect: writes_files, reach: host, starts: [mv, cp, mkdir, touch, chmod, chown, ln, tee, patch, tar, unzip, sed -i]}
  - {effect: reads_files, may_run_code: true, starts: [], whole: [awk, sed, find]}
  - effect: reads_files
    starts: [cat, head, tail, less, ls, tree, find, fd, grep, egrep, rg, ag, wc, du, stat, file, diff, cmp, jq, yq, sort, uniq, cut,
      awk, sed, nl, more, "*sum", xxd, od, strings, comm, column, base64, realpath]
  - effect: computes
    reach: confined
    starts: [echo, printf, date, pwd, cd, "true", "false", test, sleep, which, whoami, uname, basename, dirname, tr, seq, expr,
      export, printenv, notify-send, ps, df, free, uptime, lsof, netstat, nvidia-smi, systemctl status, journalctl]
