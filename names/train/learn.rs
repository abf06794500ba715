//! Logistic regression, by AdaGrad.

use std::ops::Range;

use fastrand::Rng;
use garim_names::weights::{SCALE, SIZE};

/// The weights are the mean of so many runs, each of which meets the examples in another order.
const RUNS: usize = 5;
const ROUNDS: usize = 5;
const RATE: f32 = 0.12;
/// Slows the first steps of a rare feature.
const FIRST_SUM: f32 = 0.3;

#[derive(Default)]
pub struct Examples {
    features: Vec<u32>,
    examples: Vec<(Range<usize>, bool)>,
}

impl Examples {
    pub fn add(&mut self, features: &[u32], is_a_name: bool) {
        self.examples.push((self.features.len()..self.features.len() + features.len(), is_a_name));
        self.features.extend(features);
    }

    /// A share of the features is left out of each step, so that none is relied on alone.
    pub fn learn(mut self, into: &mut [u8], left_out: f32, rng: &mut Rng) {
        let mut means = vec![0.0_f32; SIZE];
        for _ in 0..RUNS {
            for (mean, weight) in means.iter_mut().zip(self.run(left_out, rng)) {
                *mean += weight / RUNS as f32;
            }
        }
        for (stored, weight) in into.iter_mut().zip(means).filter(|(_, weight)| *weight != 0.0) {
            *stored = ((weight * SCALE).round() as i8).cast_unsigned();
        }
    }

    fn run(&mut self, left_out: f32, rng: &mut Rng) -> Vec<f32> {
        let mut weights = vec![0.0_f32; SIZE];
        let mut squared_errors = vec![FIRST_SUM; SIZE];
        let mut kept = Vec::new();
        for _ in 0..ROUNDS {
            rng.shuffle(&mut self.examples);
            for (features, is_a_name) in &self.examples {
                let places = self.features[features.clone()].iter().map(|at| *at as usize);
                kept.clear();
                kept.extend(places.filter(|_| rng.f32() >= left_out));
                let score = kept.iter().map(|at| weights[*at]).sum::<f32>() / (1.0 - left_out);
                let error = f32::from(*is_a_name) - 1.0 / (1.0 + (-score).exp());
                for at in &kept {
                    squared_errors[*at] += error * error;
                    weights[*at] += RATE * error / squared_errors[*at].sqrt();
                }
            }
        }
        weights
    }
}
