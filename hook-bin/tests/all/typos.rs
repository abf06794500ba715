//! A setting does what was meant, or its mistake is named.

use crate::sandbox::*;

#[test]
fn a_setting_below_a_routine_counts() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "garim/config.toml",
        "words = ['Heron']\n[[routines]]\nproject = '/a'\nwords = ['Bluebird']\n",
    );
    sandbox.garim(&["hide", "Osprey"]).ok();
    assert_eq!(sandbox.mask("Heron Bluebird Osprey").matches("[private_").count(), 3);
}

#[test]
fn the_cause_of_a_mistake_is_named() {
    let rule = |text: &str| {
        format!(
            "policies:\n  - matcher: Bash\n    rules:\n      - field: tool_input.command\n        {text}\n"
        )
    };
    let (config, policy, settings) = (
        ("garim/config.toml", "mask"),
        ("garim/policy.yaml", "policy check"),
        (".claude/settings.json", "install --yes"),
    );
    for ((file, command), text, cause) in [
        (config, "words = [“Bluebird”]", "curly quotes"),
        (config, "words\u{a0}= ['a b']", "no-break"),
        (config, r#"projects = ["C:\Users\me"]"#, "backslash"),
        (config, r#"projects = ["C:\temp"]"#, "backslash"),
        (config, r#"patterns = ["\bEMP"]"#, "backslash"),
        (config, "word = ['Bluebird']", "Did you mean words?"),
        (config, "words = ['ab'，'cd']", "full-width"),
        (policy, &rule("not_matches: “rm”"), "curly quotes"),
        (policy, &rule("one_of: [‘a’, ‘b’]"), "curly quotes"),
        (policy, &rule("matches:\u{a0}rm"), "no-break"),
        (policy, &rule("matches: rm").replace("Bash", "“Bash”"), "curly quotes"),
        (settings, "{\n// mine\n}", "no comments"),
        (settings, "{\"a\": 1,\n}", "no comma"),
        (settings, "{“a”: 1}", "curly quotes"),
        (settings, "{\u{a0}\"a\": 1}", "no-break"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(file, text);
        let run = sandbox.garim(&Vec::from_iter(command.split(' ')));
        assert!(run.code != 0 && run.err.contains(cause), "{text}: {}", run.err);
    }
    let sandbox = Sandbox::new();
    sandbox.write("garim/policy.yaml", rule("not_matches: '“rm”'"));
    sandbox.garim(&["policy", "check"]).ok();
}
