title: Java
example_file: Main.java
manifests: [pom.xml, build.gradle, build.gradle.kts, gradle.properties, libs.versions.toml]
calls:
  model: ["*.completions.create", "*.completions.createStreaming", "*.messages.create", "*.messages.createStreaming",
    "*.responses.create", "*.responses.createStreaming", "*.createChatCompletion", "*.streamChatCompletion",
    "*.getChatCompletions", "*.generateContent", "*.generateContentStream", "*.converse", "*.converseStream",
    "*dashscope*.call", "*dashscope*.streamCall", "dev.langchain4j*.chat", "dev.langchain4j*.generate",
    "*springframework.ai*.call", "*springframework.ai*.stream", "*ollama4j*.chat"]
  evaluates: ["*ScriptEngine.eval", "*GroovyShell.evaluate", "*polyglot*.eval", "*JShell.eval", "*PythonInterpreter.exec",
    "*.parseExpression"]
  shell: ["*Runtime.getRuntime.exec", "*Runtime.exec", "*ChannelExec.setCommand"]
  spawns: [ProcessBuilder, "*ProcessBuilder.command", "*.ProcessExecutor", "*CommandLine.parse"]
  writes_path: ["*Files.write", "*Files.writeString", "*Files.move", "*Files.copy", "*Files.newBufferedWriter", "*.FileWriter",
    FileWriter, "*.FileOutputStream", FileOutputStream, "*.writeStringToFile", "*.writeUtf8String", "*.PdfWriter",
    "*.downloadFile"]
  deletes_path: ["*Files.delete", "*Files.deleteIfExists", "*File.delete", "*.deleteDirectory"]
  reads_path: ["*Files.readString", "*Files.readAllLines", "*Files.readAllBytes", "*Files.list", "*Files.walk", "*Files.lines",
    "*.FileReader", FileReader, "*.FileInputStream", "*.readUtf8String", "*.listFiles"]
  checks_path: ["*.startsWith"]
  sql: ["*.executeQuery", "*.executeUpdate", "*.queryForList", "*JdbcTemplate.query", "*JdbcTemplate.update",
    "*JdbcTemplate.execute", "*JdbcClient.sql", "*.createNativeQuery"]
  http: ["*HttpRequest.newBuilder", "*.newCall", "*.getForObject", "*.getForEntity", "*.postForObject", "*.postForEntity",
    "*RestTemplate.exchange", "*.retrieve", "*.openConnection", "*Jsoup.connect", "*HttpUtil.get", "*HttpUtil.post",
    "*HttpUtil.createGet"]
  asks: ["*.nextLine", "*Console.readLine", "*.console.readLine", "*LineReader.readLine", "*IO.readln",
    "*.showConfirmDialog"]
  logs: ["*.out.println", "*.out.print", "*.out.printf", "*IO.println", "*.info"]
packages:
  http: [java.net.http, okhttp3, org.apache.http, org.apache.hc, retrofit2, org.springframework.web.client]
  service: [jakarta.mail, javax.mail, org.springframework.mail, software.amazon, com.google.api, org.kohsuke.github,
    com.slack, com.stripe, com.twilio, com.microsoft.playwright, org.openqa.selenium, io.fabric8, io.kubernetes]
sessions: [org.jline, lanterna, javax.swing, javafx, com.intellij.ui, org.eclipse.swt, com.vaadin]
plain_methods: [get, set, add, put, size, isEmpty, contains, toString, equals, hashCode, map, filter, forEach, collect, append,
  length, trim, builder, build, of, close, remove, clear, getName, getId, getType, getMessage, getValue, format, toList]
