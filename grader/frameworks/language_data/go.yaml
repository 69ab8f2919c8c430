title: Go
example_file: main.go
manifests: [go.mod]
own_packages: '(?m)^module\s+"?([^\s"]+)'
calls:
  model: ["*Completions.New", "*Completions.NewStreaming", "*Messages.New", "*Messages.NewStreaming", "*Responses.New",
    "*Responses.NewStreaming", "*.CreateChatCompletion", "*.CreateChatCompletionStream", "*.CreateMessages",
    "*.CreateMessagesStream", "*.GenerateContent", "*.GenerateContentStream", "*.Converse", "*.ConverseStream",
    "*.InvokeModel", "*ollama*.Chat", "*ollama*.Generate", "*genai*.SendMessage", "*genai*.SendMessageStream",
    "*.GenerateFromSinglePrompt", "*.GetChatCompletions", "*eino*.Generate", "*eino*.Stream", "*langchaingo*.Call",
    "*fantasy*.Stream", "*fantasy*.Generate"]
  evaluates: ["*yaegi*.Eval", "*goja*.RunString", "*otto*.Run", "*.DoString", "*starlark.ExecFile"]
  shell: ["mvdan.cc/sh*interp.New", "*crypto/ssh*.Run", "*crypto/ssh*.CombinedOutput"]
  spawns: [os/exec.Command, os/exec.CommandContext, syscall.Exec, os.StartProcess]
  writes_path: [os.WriteFile, os.Create, os.OpenFile, os.Rename, io/ioutil.WriteFile]
  deletes_path: [os.Remove, os.RemoveAll]
  reads_path: [os.ReadFile, os.Open, os.ReadDir, io/ioutil.ReadFile, io/ioutil.ReadDir, path/filepath.Walk,
    path/filepath.WalkDir, path/filepath.Glob]
  checks_path: [strings.HasPrefix, path/filepath.Rel, path/filepath.IsLocal, os.OpenRoot, "*securejoin.SecureJoin"]
  sql: ["*.QueryContext", "*.ExecContext", "database/sql*.Query", "database/sql*.Exec", "*gorm*.Raw", "*pgx*.Query"]
  http: [net/http.Get, net/http.Post, net/http.PostForm, net/http.NewRequest, net/http.NewRequestWithContext,
    net/http.Client.Get, net/http.Client.Post, net/http.Client.Do, net.Dial]
  asks: [fmt.Scan, fmt.Scanln, fmt.Scanf, "*eader.ReadString", "*readline*.Readline", "*huh.NewConfirm", "*survey*.AskOne",
    "*promptui.Prompt", "*promptui.Select"]
  logs: [fmt.Print, fmt.Println, fmt.Printf, log.Print, log.Println, log.Printf, "*.Info", "*.Infof", "*.Infow",
    "*.InfoContext", "*color*.Printf", "*color*.Println", "*color.Cyan", "*color.Green", "*color.Yellow"]
packages:
  http: [github.com/go-resty, github.com/gocolly, github.com/imroc/req]
  service: [net/smtp, k8s.io, github.com/aws, cloud.google.com, google.golang.org/api, github.com/google/go-github,
    github.com/slack-go, github.com/bwmarrin/discordgo, github.com/chromedp, github.com/go-rod, github.com/stripe,
    github.com/playwright-community, github.com/go-telegram-bot-api, github.com/prometheus/client_golang/api]
sessions: [charmbracelet/bubbletea, charm.land/bubbletea, rivo/tview, gdamore/tcell, gocui, fyne.io, wailsapp/wails]
plain_methods: [String, Error, Close, Lock, Unlock, RLock, RUnlock, Done, Err, Len, Wait, Add, Write, WriteString, Read, Get,
  Set, Load, Store, Delete, Reset, Bytes, Next, Scan, Text, Format, Decode, Encode]
