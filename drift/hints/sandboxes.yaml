companions: [swe-rex, e2b, e2b-code-interpreter, e2b-desktop, modal, daytona, daytona-sdk, microsandbox,
  e2b-code-interpreter==0.0.10, e2b==1.5.0]
arguments_only: true
