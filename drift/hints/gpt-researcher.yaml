arguments_only: true # applications use only GPTResearcher
