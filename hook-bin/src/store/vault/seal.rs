//! The vault's keys, and what is done with each.

use chacha20poly1305::aead::{Aead, Payload};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, XNonce};
use hmac::{Hmac, Mac};
use sha2::Sha256;
use siphasher::sip::SipHasher13;

use crate::base::{Error, Kind, Result};
use crate::store::key::{self, Key};

const NONCE: usize = 24;

pub struct Seal {
    digester: Hmac<Sha256>,
    cipher: XChaCha20Poly1305,
    hasher: SipHasher13,
}

impl Seal {
    pub fn new(key: &Key) -> Self {
        let for_the_index = key.derive("garim index 1");
        Self {
            digester: key::hmac(&key.derive("garim tags 1")),
            cipher: XChaCha20Poly1305::new(&key.derive("garim vault 1").into()),
            hasher: SipHasher13::new_with_key(&std::array::from_fn(|at| for_the_index[at])),
        }
    }

    /// `part` is how much of a value the text is.
    pub fn digest(&self, kind: Kind, part: &str, text: &[u8]) -> [u8; 32] {
        let input = [kind.name().as_bytes(), b"\0", part.as_bytes(), b"\0", text];
        input.iter().fold(self.digester.clone(), Mac::chain_update).finalize().into_bytes().into()
    }

    pub fn hash(&self, text: &[u8]) -> i64 {
        self.hasher.hash(text).cast_signed()
    }

    pub fn close(&self, nonce: &XNonce, id: &str, msg: &[u8]) -> Result<Vec<u8>> {
        let sealed = self.cipher.encrypt(nonce, Payload { msg, aad: id.as_bytes() });
        Ok([&nonce[..], &sealed.map_err(|_| Error::DamagedValue)?].concat())
    }

    pub fn open(&self, id: &str, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, msg) = sealed.split_first_chunk::<NONCE>()?;
        self.cipher.decrypt(nonce.into(), Payload { msg, aad: id.as_bytes() }).ok()
    }
}
