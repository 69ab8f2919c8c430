companions: [smolagents==1.21.0]
skip: ["smolagents/vision_web_browser.py"] # a program of its own
