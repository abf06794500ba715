format: 1
policies:
  - event: PreToolUse
    matcher: mcp__crm__mail
    rules:
      - { field: tool_input.from, equals: me@example.com }
      - { check: rate_limit, max: 20, per: 1h }
