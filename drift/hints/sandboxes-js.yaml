# The newest "modal" on npm is an unrelated package from 2015.
companions: ["@types/dockerode", e2b, "@e2b/code-interpreter", "@e2b/desktop", modal==0.11.2, "@daytonaio/sdk",
  "@daytona/sdk", "@vercel/sandbox", microsandbox, "@webcontainer/api"]
arguments_only: true
elsewhere:
  dockerode: it is the module itself
  dockerode.default: it is the module itself
  CodeInterpreter.create: before 1.0 the class inherited it from e2b
