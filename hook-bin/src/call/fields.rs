//! The parts of a call that the person's own rules name, such as `tool_input.to`.

use std::collections::BTreeMap;

use serde_json::Value;

/// The texts at each path. A path that leads nowhere, or to an empty list, is left out.
#[derive(Default)]
pub struct Fields(BTreeMap<String, Vec<String>>);

impl Fields {
    pub fn read<'a>(event: &Value, paths: impl Iterator<Item = &'a str>) -> Self {
        let mut fields = BTreeMap::new();
        for path in paths {
            let steps = Vec::from_iter(path.split(['.', '[', ']']).filter(|step| !step.is_empty()));
            if let Some(texts) = texts_at(event, &steps) {
                fields.insert(path.to_owned(), texts);
            }
        }
        Self(fields)
    }

    pub fn get(&self, path: &str) -> Option<&[String]> {
        self.0.get(path).map(Vec::as_slice)
    }
}

/// Unless the next step is a number, a list stands for all of its items, and each must have the rest of the path.
fn texts_at(value: &Value, steps: &[&str]) -> Option<Vec<String>> {
    let index = steps.first().and_then(|step| step.parse::<usize>().ok());
    match (value, steps, index) {
        (Value::Null, ..) => None,
        (Value::Array(_), [_, rest @ ..], Some(index)) => texts_at(&value[index], rest),
        (Value::Array(items), ..) if items.is_empty() => None,
        (Value::Array(items), ..) => {
            let mut texts = Vec::new();
            for item in items {
                texts.extend(texts_at(item, steps)?);
            }
            Some(texts)
        }
        (_, [key, rest @ ..], _) => texts_at(&value[key], rest),
        (Value::String(text), [], _) => Some(vec![text.clone()]),
        (other, [], _) => Some(vec![other.to_string()]),
    }
}
