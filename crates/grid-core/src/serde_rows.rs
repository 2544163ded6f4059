//! As data, a grid is its list representation.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Grid;

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_rows())
    }
}

impl<'de, T: Deserialize<'de> + Clone> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(&Vec::<Vec<T>>::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
