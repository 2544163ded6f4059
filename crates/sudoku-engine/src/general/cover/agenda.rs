//! A queue of needs to look at again.

/// Pushing does not branch, since whether a need is wanted is hard to predict.
#[derive(Clone, Debug)]
pub(super) struct Agenda {
    needs: Vec<u16>,
    next: usize,
    len: usize,
}

impl Agenda {
    /// An agenda that takes `capacity` needs between one clearing and the next.
    pub fn new(capacity: usize) -> Self {
        Self { needs: vec![0; capacity + 1], next: 0, len: 0 }
    }

    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, need: usize) {
        self.needs[self.len] = need as u16;
        self.len += usize::from(wanted);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        (self.next < self.len).then(|| {
            self.next += 1;
            self.needs[self.next - 1].into()
        })
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.next, self.len) = (0, 0);
    }
}
