title: C#
example_file: Program.cs
manifests: [.csproj, Directory.Packages.props]
calls:
  model: ["*.CompleteChat", "*.CompleteChatAsync", "*.CompleteChatStreaming", "*.CompleteChatStreamingAsync",
    "*.GetChatCompletionsAsync", "*.GetChatCompletionsStreamingAsync", "*.CreateResponseAsync",
    "*.CreateResponseStreamingAsync", "*.GetClaudeMessageAsync", "*.StreamClaudeMessageAsync", "*.Messages.Create",
    "*.Messages.CreateStreaming", "*.GenerateContentAsync", "*.ConverseAsync", "*.ChatCompletion.CreateCompletion",
    "*ChatClient.GetResponseAsync", "*.GetStreamingResponseAsync", "*.GetChatMessageContentAsync",
    "*.GetChatMessageContentsAsync", "*.GetStreamingChatMessageContentsAsync", "*Ollama*.ChatAsync"]
  evaluates: ["*CSharpScript.EvaluateAsync", "*CSharpScript.RunAsync", "*CSharpScript.Create", "*CSharpCompilation.Create",
    "*PythonEngine.Exec"]
  shell: ["*.AddScript", "*SshClient.RunCommand"]
  spawns: [ProcessStartInfo, Process, "*Process.Start", "*Cli.Wrap"]
  writes_path: ["*File.WriteAllText", "*File.WriteAllTextAsync", "*File.WriteAllBytes", "*File.WriteAllBytesAsync",
    "*File.WriteAllLines", "*File.WriteAllLinesAsync", "*File.AppendAllText", "*File.AppendAllTextAsync", "*File.Move",
    "*File.Copy", "*File.Create", "*Directory.Move"]
  deletes_path: ["*File.Delete", "*Directory.Delete"]
  reads_path: ["*File.ReadAllText", "*File.ReadAllTextAsync", "*File.ReadAllLines", "*File.ReadAllLinesAsync",
    "*File.ReadAllBytes", "*File.OpenRead", "*File.ReadLines", "*Directory.GetFiles", "*Directory.EnumerateFiles",
    "*Directory.GetFileSystemEntries", "*Directory.EnumerateFileSystemEntries"]
  checks_path: ["*.StartsWith"]
  sql: [SqlCommand, SqliteCommand, NpgsqlCommand, "*.ExecuteReaderAsync", "*.ExecuteReader", "*.ExecuteNonQueryAsync",
    "*.FromSqlRaw", "*.ExecuteSqlRawAsync", "*.QueryAsync"]
  http: [HttpClient, HttpRequestMessage, "*.GetStringAsync", "*.GetFromJsonAsync", "*.PostAsJsonAsync", "*.PostAsync",
    "*HttpClient.GetAsync", "*HttpClient.SendAsync", "*HttpClientFactory.CreateClient", RestClient]
  service: [SmtpClient, GraphServiceClient, GitHubClient, "*.SendMailAsync", "*.SendEmailAsync", "*.GotoAsync"]
  asks: ["*Console.ReadLine", "*Console.ReadKey", "*AnsiConsole.Confirm", "*AnsiConsole.Ask", "*AnsiConsole.Prompt",
    "*MessageBox.Show"]
  logs: ["*Console.WriteLine", "*Console.Write", "*.MarkupLine", "*.MarkupLineInterpolated", "*.LogInformation",
    "*Log.Information"]
packages: {}
sessions: [Terminal.Gui, Spectre.Console, Avalonia, System.Windows, Microsoft.UI.Xaml, Microsoft.Maui, UnityEditor,
  Microsoft.AspNetCore.Components]
plain_methods: [Add, AddRange, Remove, Clear, Contains, ToString, Equals, Select, Where, Any, First, FirstOrDefault, ToList,
  ToArray, Append, AppendLine, Trim, Dispose, Invoke, TryGetValue, GetValue, Parse, Write, WriteLine, Build, Get, Set]
