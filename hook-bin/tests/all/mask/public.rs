//! Public names stay readable, unless the person's settings or their own files say otherwise.

use crate::sandbox::Sandbox;

const QUESTION: &str = "Why did Charlie Munger leave Wells Fargo alone?";

#[test]
fn a_public_name_is_hidden_only_with_the_setting() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.mask(QUESTION), QUESTION);
    sandbox.write("garim/config.toml", "hide_public_names = true");
    assert!(!sandbox.mask(QUESTION).contains("Munger"));
}

#[test]
fn a_customer_with_a_famous_name_is_hidden_from_then_on() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.mask("Name,Phone\nCharlie Munger,9555 0142\n").contains("Munger"));
    let masked = sandbox.mask(QUESTION);
    assert!(!masked.contains("Munger") && masked.contains("Wells Fargo"), "{masked}");
}

#[test]
fn a_phone_number_beside_a_famous_name_hides_it_and_another_name_does_not() {
    let sandbox = Sandbox::new();
    let masked = sandbox.mask("Fiona Brightwell cites Charlie Munger often.");
    assert!(masked.contains("Munger") && !masked.contains("Fiona"), "{masked}");
    assert_eq!(sandbox.mask(&masked), masked);
    assert!(!sandbox.mask("Ask Tom Brady on +852 9555 0142.").contains("Brady"));
}
