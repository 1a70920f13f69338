import xgrammar

assert xgrammar.Grammar.builtin_json_grammar() is not None
