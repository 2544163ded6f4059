//! The fields of one CSV row.

use csv_core::{ReadFieldResult, ReaderBuilder};

/// Splits rows at one delimiter.
#[derive(Debug)]
pub struct Splitter {
    reader: Box<csv_core::Reader>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { reader: Box::new(ReaderBuilder::new().delimiter(delimiter).build()) }
    }

    /// The fields of `row`, without quotes or spaces around them.
    pub fn split(&mut self, row: &str) -> Vec<String> {
        self.reader.reset();
        let (mut rest, mut fields) = (row.as_bytes(), Vec::new());
        let (mut field, mut length) = (vec![0; row.len() + 1], 0);
        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut field[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    fields.push(String::from_utf8_lossy(&field[..length]).trim().into());
                    length = 0;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
            }
        }
    }
}
