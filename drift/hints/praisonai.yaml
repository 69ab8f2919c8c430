companions: [praisonai]
skip: [praisonai/ui/*]
