//! Serializes types through stand-ins, for use as `#[serde(with = "proxy")]`.
//!
//! A page sends tasks to its Web Workers as JSON. [`Board`] and [`Square`] are public, so a serde
//! trait on them would become a promise of the library. Other types use a proxy because most of
//! their fields can be computed again from a few.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::rules::{Board, Mark, Square};

/// A type that is serialized as another type, from which it can be rebuilt.
pub(crate) trait HasProxy {
    type Proxy: Serialize + DeserializeOwned;

    fn to_proxy(&self) -> Self::Proxy;
    fn from_proxy(proxy: Self::Proxy) -> Self;
}

pub(crate) fn serialize<T: HasProxy, S: Serializer>(
    value: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.to_proxy().serialize(serializer)
}

pub(crate) fn deserialize<'de, T: HasProxy, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::Proxy::deserialize(deserializer).map(T::from_proxy)
}

impl HasProxy for Square {
    type Proxy = [usize; 2];

    fn to_proxy(&self) -> Self::Proxy {
        [self.row, self.col]
    }

    fn from_proxy([row, col]: Self::Proxy) -> Self {
        Self::new(row, col)
    }
}

impl HasProxy for Mark {
    type Proxy = char;

    fn to_proxy(&self) -> char {
        self.symbol()
    }

    fn from_proxy(symbol: char) -> Self {
        Self::from_symbol(symbol).unwrap_or_default()
    }
}

/// A board as a list of its pieces, which is short even for the largest boards of queens.
#[derive(Serialize, Deserialize)]
pub(crate) struct BoardProxy {
    n: usize,
    #[serde(with = "self")]
    pieces: Vec<(Square, Mark)>,
}

impl HasProxy for Board {
    type Proxy = BoardProxy;

    fn to_proxy(&self) -> BoardProxy {
        BoardProxy { n: self.n(), pieces: self.pieces().collect() }
    }

    fn from_proxy(proxy: BoardProxy) -> Self {
        Self::with_pieces(proxy.n, proxy.pieces)
    }
}

impl<A: HasProxy, B: HasProxy> HasProxy for (A, B) {
    type Proxy = (A::Proxy, B::Proxy);

    fn to_proxy(&self) -> Self::Proxy {
        (self.0.to_proxy(), self.1.to_proxy())
    }

    fn from_proxy((first, second): Self::Proxy) -> Self {
        (A::from_proxy(first), B::from_proxy(second))
    }
}

impl<T: HasProxy> HasProxy for Vec<T> {
    type Proxy = Vec<T::Proxy>;

    fn to_proxy(&self) -> Self::Proxy {
        self.iter().map(T::to_proxy).collect()
    }

    fn from_proxy(proxy: Self::Proxy) -> Self {
        proxy.into_iter().map(T::from_proxy).collect()
    }
}

impl<T: HasProxy> HasProxy for Arc<T> {
    type Proxy = T::Proxy;

    fn to_proxy(&self) -> Self::Proxy {
        T::to_proxy(self)
    }

    fn from_proxy(proxy: Self::Proxy) -> Self {
        Self::new(T::from_proxy(proxy))
    }
}
