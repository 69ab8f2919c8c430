- about: pipecat
  python: |
    from pipecat.adapters.schemas.function_schema import FunctionSchema
    from pipecat.adapters.schemas.tools_schema import ToolsSchema
    from pipecat.pipeline.pipeline import Pipeline
    from pipecat.pipeline.runner import PipelineRunner
    from pipecat.pipeline.task import PipelineTask
    from pipecat.processors.aggregators.llm_context import LLMContext
    from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair
    from pipecat.services.openai.llm import OpenAILLMService
    async def page(params):
        await params.result_callback(fetch_page(params.arguments["url"]))
    llm, context = OpenAILLMService(), LLMContext([])
    $
    pair = LLMContextAggregatorPair(context)
    PipelineRunner().run(PipelineTask(Pipeline([pair.user(), llm, pair.assistant()])))
  cases:
    - ["", {sure actions: lower, sure orchestration: lower, observability: higher}]
    - ['llm.register_function("page", page)', {sure environment: middle, sure orchestration: higher, observability: middle}]
    - ["llm.register_function('page', page)\ncontext.set_tools(ToolsSchema([FunctionSchema(name='page')]))", {sure actions: middle}]
    - ["context.set_tools([page])", {environment: middle, orchestration: higher}]
    - ["context.set_tools(ToolsSchema([FunctionSchema(name='page', handler=page)]))", {environment: middle, orchestration: higher}]
