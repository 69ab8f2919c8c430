# Read from n8n-nodes-base 2.41.2 and @n8n/n8n-nodes-langchain 2.41.1.
name: n8n
title: n8n
passes_items: true
reference: '\$(?:\(|node\[|items\()\s?(?:"([^"\n]{1,200})"|''([^''\n]{1,200})''|`([^`\n]{1,200})`)|\$node\.(\w+)'
previous: '\$(?:json|input|binary|data)\b'
model_argument: '(?i)\$fromAI\b'
messages: [text, message, content, html, textBody, jsonBody, bodyParameters]
counter: '(?is)^(?=.*\{\{).*(?:\$runIndex|count|attempt|iteration|retr[iy]|tries|round|turn|loop)'
environment: {EXECUTIONS_DATA_SAVE_ON_SUCCESS: saveDataSuccessExecution}
runner:
  reach: host
  place: n8n's task runner, on its server
  inputs: [items, item, query, _json, _input, _items, _item, _query, _]
  is_function_body: true
  aliases: {this.helpers.httpRequest: fetch, this.helpers.request: fetch}
records:
  - {when: {saveDataSuccessExecution: none}, channel: final, note: n8n is told not to keep successful runs}
  - {channel: log, note: n8n keeps each node's input and output in its run history}

# A type is written without `n8n-nodes-base.` and without a final `Tool`. Those of @n8n/n8n-nodes-langchain start with
# `langchain.`, and those of any other package are written in full.
defaults:
  - settings: {operation: get}
    types: [agileCrm, airtable, awsCognito, awsIam, awsS3, azureCosmosDb, azureStorage, baserow, bitwarden, bubble,
      chargebee, circleCi, cockpit, coinGecko, contentful, currents, demio, dhl, disqus, elasticsearch, emelia,
      ftp, getResponse, ghost, gong, googleAds, googleAnalytics, googleBooks, googleCloudStorage,
      googleFirebaseCloudFirestore, googleSheets, goToWebinar, grist, hackerNews, harvest, homeAssistant, jinaAi,
      koBoToolbox, ldap, lemlist, marketstack, metabase, microsoftDataverse, microsoftEntra, microsoftExcel,
      microsoftExcelSharePoint, microsoftGraphSecurity, microsoftSharePoint, microsoftToDo, mongoDb, n8n,
      n8nTrainingCustomerDatastore, nasa, netlify, nocoDb, npm, odoo, okta, onfleet, openThesaurus,
      openWeatherMap, orbit, oura, profitWell, quickbooks, raindrop, readWriteFile, redis, s3, securityScorecard,
      sentryIo, serviceNow, storyblok, strapi, stripe, syncroMsp, unleashedSoftware, uptimeRobot, webflow, wise,
      youTube]
brings:
  mail: ["gmail*", "microsoftOutlook*", emailReadImap]
  chat: ["slack*", "discord*", "telegram*", "whatsApp*", "microsoftTeams*", "twilio*", mattermost, matrix, googleChat]
  issues: ["github*", "gitlab*", "jira*", "linear*", "zendesk*", "freshdesk*", "helpScout*", intercom, serviceNow]
  web: [httpRequest, graphql, "rssFeedRead*", hackerNews, reddit, twitter, youTube, jinaAi, airtop, perplexity,
    langchain.toolHttpRequest, langchain.toolSerpApi, langchain.toolSearXng, langchain.toolWikipedia, hosted search,
    "@mendable/n8n-nodes-firecrawl.*", "@apify/n8n-nodes-apify.*", "@tavily/n8n-nodes-tavily.*"]
built_in_tools:
  - {name: code_interpreter, when: {builtInTools.codeInterpreter: .+}, type: hosted code}
  - {name: code_interpreter, when: {codeInterpreter: .+}, type: hosted code}
  - {name: code_interpreter, when: {nativeTools: .*code_interpreter.*}, type: hosted code}
  - {name: code_execution, when: {builtInTools.codeExecution: .+}, type: hosted code}
  - {name: code_execution, when: {options.codeExecution: .+}, type: hosted code}
  - {name: web_search, when: {builtInTools.webSearch: .+}, type: hosted search}
  - {name: web_search, when: {options.webSearch: .+}, type: hosted search}
  - {name: google_search, when: {builtInTools.googleSearch: .+}, type: hosted search}
  - {name: url_context, when: {builtInTools.urlContext: .+}, type: hosted search}
  - {name: file_search, when: {builtInTools.fileSearch: .+}, type: langchain.toolVectorStore}

nodes:
  - {types: [stickyNote], role: note}

  # Triggers. Authentication is off, and a chat is private, unless the export says otherwise.
  - {types: [manualTrigger, start, langchain.manualChatTrigger, evaluationTrigger], role: trigger, who: operator}
  - {types: [scheduleTrigger, cron, interval], role: trigger, who: schedule}
  - {types: [langchain.chatTrigger], when: {public: ""}, role: trigger, who: operator}
  - {types: [langchain.chatTrigger], when: {authentication: "|none"}, role: trigger, who: anyone, brings: chat}
  - {types: [langchain.chatTrigger], role: trigger, who: signed_in, brings: chat}
  - {types: [formTrigger], when: {authentication: "|none"}, role: trigger, who: anyone, brings: uploads}
  - {types: [formTrigger], role: trigger, who: signed_in, brings: uploads}
  - {types: [webhook, langchain.mcpTrigger], when: {authentication: "|none"}, role: trigger, who: anyone, brings: web}
  - {types: [webhook, langchain.mcpTrigger], role: trigger, who: signed_in, brings: web}
  - {types: [telegramTrigger], when: {additionalFields.chatIds: .+}, role: trigger, who: signed_in}
  - {types: [telegramTrigger], when: {additionalFields.userIds: .+}, role: trigger, who: signed_in}
  - types: [gmailTrigger, microsoftOutlookTrigger, emailReadImap, telegramTrigger, whatsAppTrigger, twilioTrigger,
      githubTrigger, gitlabTrigger, zendeskTrigger, helpScoutTrigger]
    role: trigger
    who: anyone
  - {types: [typeformTrigger, jotFormTrigger, wufooTrigger, formstackTrigger], role: trigger, who: anyone, brings: uploads}
  - {types: [rssFeedReadTrigger], role: trigger, who: schedule}
  - {types: [googleDriveTrigger, microsoftOneDriveTrigger, boxTrigger], role: trigger, who: signed_in, brings: uploads}
  - {types: [localFileTrigger], role: trigger, who: operator, brings: uploads}
  - types: [slackTrigger, microsoftTeamsTrigger, jiraTrigger, linearTrigger, notionTrigger, airtableTrigger,
      googleSheetsTrigger, trelloTrigger, asanaTrigger, clickUpTrigger]
    role: trigger
    who: signed_in
  - {types: [executeWorkflowTrigger], role: trigger, is_called: true, note: another workflow calls it}
  - {types: ["*Trigger"], role: trigger}

  # Models.
  - types: [langchain.agent]
    when: {agent: sqlAgent}
    role: agent
    effect: queries
    reach: confined
    note: the model writes SQL, and the agent runs it
    cap: {setting: maxIterations, default: 15}  # LangChain's own; the node has no setting for it
  - {types: [langchain.agent, langchain.agentTool], role: agent, cap: {setting: options.maxIterations, default: 10}}
  - {types: [langchain.textClassifier, langchain.sentimentAnalysis], role: chain, branches: true}
  - {types: ["langchain.chain*", langchain.informationExtractor], role: chain}
  - {types: [langchain.openAi], when: {resource: assistant, operation: "|message"}, role: agent, hides: [tools],
     cap: {setting: maxIterations, default: 15}, note: the assistant's own tools are kept at OpenAI}
  - {types: [langchain.openAiAssistant], role: agent, hides: [tools], cap: {setting: maxIterations, default: 15},
     note: the assistant's own tools are kept at OpenAI}
  - types: &vendors [langchain.openAi, langchain.anthropic, langchain.googleGemini, langchain.ollama, langchain.moonshot,
      langchain.minimax, langchain.alibabaCloud, openAi]
    when: {resource: "|text|chat|document"}
    role: model
    cap: {setting: options.maxToolsIterations, default: 15, zero_lifts: true}
  - {types: *vendors, when: {operation: analyze}, role: model}
  - {types: *vendors}  # speech, pictures and files; the model's provider is no outside service
  - {types: [perplexity], role: model}
  - {types: ["langchain.lm*"], is_agents_model: true}
  - types: [httpRequest]
    when: {url: '.*(/chat/completions|api\.anthropic\.com/v1/messages|api\.openai\.com/v1/responses|:generateContent|:11434/api/(chat|generate)).*'}
    role: model
  - {types: [httpRequest], when: {url: '.*(api\.openai\.com|generativelanguage\.googleapis\.com)/.*'}}
  - {types: [messageAnAgent], role: agent, hides: [tools, cap], note: the agent is kept outside the export}

  # People, and the flow itself.
  - {types: ["*Hitl", "*HitlTool"], role: gate}
  - {types: ["*"], when: {operation: sendAndWait}, role: gate, effect: sends}
  - {types: [langchain.chat], when: {operation: "", waitUserReply: "true"}, role: gate}
  - {types: [wait], when: {resume: form}, role: gate}
  - {types: [wait], when: {resume: webhook}, role: gate, guessed: true}  # a service may call back as well as a person
  - {types: [form], when: {operation: "|page"}, role: gate}
  - {types: [if, switch, filter], branches: true}
  - {types: [splitInBatches], role: each}
  - {types: [executeWorkflow, langchain.toolWorkflow], role: subflow}
  - {types: [langchain.mcpClientTool, langchain.mcpClient, langchain.mcpRegistryClientTool, "n8n-nodes-mcp.*"], role: server}

  # Code, commands and files.
  - {types: [code, langchain.toolCode], when: {language: "python.*"}, code: {pythonCode: python}}
  - {types: [code, langchain.toolCode, aiTransform], code: {jsCode: javascript}}
  - {types: [function, functionItem], code: {functionCode: javascript}}
  - {types: [langchain.code], code: {code.execute.code: javascript, code.supplyData.code: javascript}}
  - {types: [executeCommand], effect: runs_code, reach: host, acts_on: [command], otherwise: computes,
     note: the model's text is run by the shell of n8n's server}
  - {types: [ssh], when: {resource: "|command"}, effect: runs_code, reach: host, acts_on: [command], otherwise: network,
     note: the model's text is run by a shell on another host}
  - {types: [hosted code], effect: runs_code, note: the model's code is run in its provider's sandbox}
  - {types: [readWriteFile], when: {operation: write}, effect: writes_files, reach: host, acts_on: [fileName],
     otherwise: writes_files}
  - {types: [writeBinaryFile], effect: writes_files, reach: host, acts_on: [fileName], otherwise: writes_files}
  - {types: [readWriteFile, readBinaryFile, readBinaryFiles], effect: reads_files, acts_on: [fileSelector, filePath],
     otherwise: reads_files}

  # The application's own data.
  - types: &databases [postgres, mySql, microsoftSql, oracleDatabase, crateDb, questDb, timescaleDb, mongoDb, redis, elasticsearch,
      dataTable]
    when: {operation: executeQuery, query: '(?i)=?\s*(\{\{|\{\w+\}|select|with).*'}
    effect: queries
    reach: confined
    looks_up: true
  - {types: *databases, when: {operation: "delete.*"}, effect: deletes, reach: confined}
  - {types: [mongoDb], when: {operation: "get|find|aggregate"}, effect: queries, reach: confined, looks_up: true}
  - {types: *databases, effect: queries, reach: confined}
  - {types: ["langchain.vectorStore*", "langchain.chatHubVectorStore*", langchain.toolVectorStore], effect: queries,
     reach: confined}

  # Outside services.
  - types: [httpRequest, langchain.toolHttpRequest]
    when: {url: '(?i).*(sandbox/run|/run[_-]?(code|python|command)\b|/execute[_-]?(code|python)|/piston/|judge0).*'}
    effect: runs_code
    note: the model's text is sent to a service that runs it
  - {types: [httpRequest, langchain.toolHttpRequest], when: {method: DELETE}, effect: deletes}
  - {types: [httpRequest, langchain.toolHttpRequest], when: {url: "(?i).*(search|serp|tavily|scrape|crawl).*"},
     effect: network, looks_up: true}
  - {types: [httpRequest, langchain.toolHttpRequest], when: {method: "|GET|HEAD", requestMethod: "|GET|HEAD"},
     effect: network, looks_up: true}
  - {types: [httpRequest, langchain.toolHttpRequest], effect: sends}
  - types: [graphql, rssFeedRead, langchain.toolSerpApi, langchain.toolSearXng, langchain.toolWikipedia,
      langchain.toolWolframAlpha, hosted search, "@mendable/n8n-nodes-firecrawl.*", "@apify/n8n-nodes-apify.*",
      "@tavily/n8n-nodes-tavily.*"]
    effect: network
    looks_up: true
  - types: &senders [gmail, microsoftOutlook, emailSend, sendGrid, mailgun, mailjet, mandrill, awsSes, awsSns, sendInBlue,
      mailchimp, slack, discord, telegram, whatsApp, microsoftTeams, googleChat, mattermost, matrix, rocketchat,
      zulip, twist, line, twilio, vonage, plivo, messageBird, msg91, sms77, mocean, pushover, pushbullet, pushcut,
      gotify, ciscoWebex, twitter, linkedIn, reddit, facebookGraphApi, medium, wordpress, ghost, discourse,
      youTube, github, gitlab, zendesk, freshdesk, helpScout, intercom, pagerDuty]
    when: &reading {operation: "(get|list|search|read|download|lookup|find|history|info|replies|availability).*"}
    effect: network
    looks_up: true
  - {types: *senders, when: &deleting {operation: "(delete|remove|clear|trash).*"}, effect: deletes}
  - {types: *senders, when: {resource: "draft|label|file|chat"}, effect: network}
  - {types: *senders, when: {operation: "(addLabels|removeLabels|markAs|move|sendChatAction).*"}, effect: network}
  - {types: *senders, effect: sends}
  - {types: &payments [stripe, payPal, wise], when: *reading, effect: network, looks_up: true}
  - {types: *payments, when: *deleting, effect: deletes}
  - {types: *payments, when: {resource: "|charge|payout|transfer"}, effect: pays}
  - types: &services [actionNetwork, activeCampaign, adalo, affinity, agileCrm, airtable, airtop, amqp, apiTemplateIo, asana,
      autopilot, awsCertificateManager, awsCognito, awsComprehend, awsDynamoDb, awsElb, awsIam, awsLambda,
      awsRekognition, awsS3, awsSqs, awsTextract, awsTranscribe, azureCosmosDb, azureStorage, bambooHr,
      bannerbear, baserow, beeminder, bitly, bitwarden, box, Brandfetch, bubble, chargebee, circleCi, citrixAdc,
      clearbit, clickUp, clockify, cloudflare, cockpit, coda, coinGecko, confluence, contentful, convertKit,
      copper, cortex, currents, customerIo, databricks, deepL, demio, dhl, disqus, drift, dropbox, dropcontact,
      egoi, elasticSecurity, emelia, erpNext, filemaker, flow, freshservice, freshworksCrm, ftp, getResponse,
      gong, googleAds, googleAnalytics, googleBigQuery, googleBooks, googleBusinessProfile, googleCalendar,
      googleCloudNaturalLanguage, googleCloudStorage, googleContacts, googleDocs, googleDrive,
      googleFirebaseCloudFirestore, googleFirebaseRealtimeDatabase, googlePerspective, googleSheets, googleSlides,
      googleTasks, googleTranslate, goToWebinar, grafana, grist, gSuiteAdmin, hackerNews, haloPSA, harvest,
      highLevel, homeAssistant, hubspot, humanticAi, hunter, invoiceNinja, iterable, jenkins, jinaAi, jira, kafka,
      keap, koBoToolbox, ldap, lemlist, linear, lingvaNex, loneScale, magento2, mailcheck, mailerLite,
      marketstack, mautic, metabase, microsoftDataverse, microsoftDynamicsCrm, microsoftEntra, microsoftExcel,
      microsoftExcelSharePoint, microsoftGraphSecurity, microsoftOneDrive, microsoftSharePoint, microsoftToDo,
      mindee, misp, mistralAi, mondayCom, monicaCrm, mqtt, n8n, n8nTrainingCustomerDatastore,
      n8nTrainingCustomerMessenger, nasa, netlify, nextCloud, nocoDb, notion, npm, odoo, okta, oneSimpleApi,
      onfleet, openThesaurus, openWeatherMap, orbit, oura, paddle, peekalink, phantombuster, philipsHue,
      pipedrive, postBin, postHog, profitWell, quickbase, quickbooks, quickChart, rabbitmq, raindrop, rundeck, s3,
      salesforce, salesmate, seaTable, securityScorecard, segment, sendy, sentryIo, serviceNow, shopify, signl4,
      snowflake, splunk, spotify, stackby, storyblok, strapi, strava, supabase, syncroMsp, taiga, tapfiliate,
      theHive, theHiveProject, todoist, travisCi, trello, twake, unleashedSoftware, uplead, uproc, uptimeRobot,
      urlScanIo, venafiTlsProtectCloud, venafiTlsProtectDatacenter, vero, webflow, wekan, wooCommerce, xero,
      yourls, zammad, zohoCrm, zoom, git, ssh, stripe, payPal, wise]
    when: *reading
    effect: network
    looks_up: true
  - {types: *services, when: *deleting, effect: deletes}
  - {types: *services, effect: network}

  # These only compute, or are parts of a model's node.
  - types: [aggregate, compareDatasets, compression, convertToFile, crypto, dateTime, debugHelper, editImage, evaluation,
      executionData, extractFromFile, form, html, htmlExtract, iCal, itemLists, jwt, limit, markdown, merge,
      moveBinaryData, noOp, readPDF, removeDuplicates, renameKeys, respondToWebhook, set, sort, splitOut, spreadsheetFile,
      stopAndError, summarize, timeSaved, totp, wait, xml, langchain.chat, langchain.guardrails, langchain.modelSelector,
      langchain.toolCalculator, langchain.toolThink, "langchain.embeddings*", "langchain.memory*",
      "langchain.document*", "langchain.outputParser*", "langchain.retriever*", "langchain.reranker*",
      "langchain.textSplitter*"]
