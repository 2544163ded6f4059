//! The search for the shortest chain or cycle. Up to 128 candidates are supposed false at once, each
//! in its own bit of a word, and all their consequences advance by one strong link at a time.

use super::graph::{Graph, Group, Node};
use super::trail::Rules;

/// A bit for each supposition.
type Lanes = u128;

pub struct Sweep<'g> {
    graph: &'g Graph<'g>,
    /// 1 if a true candidate says nothing of the others in its cell, else 0.
    first_weak: usize,
    links: Vec<[Node; 2]>,
    /// The ends of the links, each once. Lane `i` supposes that `linked[first + i]` is false.
    linked: Vec<Node>,
    first: usize,
    nodes: Vec<NodeLanes>,
    groups: Vec<GroupLanes>,
}

#[derive(Clone, Copy, Default)]
struct NodeLanes {
    on: Lanes,
    off: Lanes,
    newly_on: Lanes,
    /// The lanes that start at a rival of this node.
    rivals: Lanes,
    /// Those of them whose unit has a third place for a cycle to remove.
    closing: Lanes,
}

/// The lanes in which at least one of a group's members is true, and at least two.
#[derive(Clone, Copy, Default)]
struct GroupLanes {
    once: Lanes,
    twice: Lanes,
}

impl<'g> Sweep<'g> {
    /// `pairs` are the graph's groups of two.
    pub fn new(graph: &'g Graph<'g>, rules: &Rules, pairs: &[Group]) -> Self {
        let mut is_linked = vec![false; graph.nodes().len()];
        let mut links = Vec::with_capacity(pairs.len());
        let is_strong = |group: &&Group| {
            if graph.is_cell(**group) { rules.strong.start == 0 } else { rules.strong.end > 1 }
        };
        for &group in pairs.iter().filter(is_strong) {
            let mut ends = graph.members(group);
            let link = [(); 2].map(|()| ends.next().unwrap_or_default());
            link.iter().for_each(|&end| is_linked[end] = true);
            links.push(link);
        }
        let linked = graph.nodes().filter(|&node| is_linked[node]).collect();
        Self {
            graph,
            first_weak: rules.weak.start,
            links,
            linked,
            first: 0,
            nodes: Vec::new(),
            groups: Vec::new(),
        }
    }

    /// Where each batch of suppositions starts.
    pub fn batches(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.linked.len()).step_by(Lanes::BITS as usize)
    }

    pub fn start(&mut self, first: usize) {
        let graph = self.graph;
        self.first = first;
        self.nodes.clear();
        self.nodes.resize(graph.nodes().len(), NodeLanes::default());
        let mut starts: Vec<Lanes> = vec![0; graph.groups().len()];
        for (lane, &node) in (0..Lanes::BITS).zip(&self.linked[first..]) {
            self.nodes[node].off = 1 << lane;
            graph.groups_of(node)[self.first_weak..]
                .iter()
                .for_each(|&group| starts[group] |= 1 << lane);
        }
        for (node, lanes) in self.nodes.iter_mut().enumerate() {
            let [cell, units @ ..] = graph.groups_of(node);
            lanes.rivals =
                units.iter().fold(starts[cell], |all, &unit| all | starts[unit]) & !lanes.off;
            let roomy = units.map(|unit| if graph.size(unit) > 2 { starts[unit] } else { 0 });
            lanes.closing = (roomy[0] | roomy[1] | roomy[2]) & !lanes.off;
        }
        self.groups.clear();
        self.groups.resize(graph.groups().len(), GroupLanes::default());
    }

    /// Follows one strong and one weak link. Returns whether anything new became true.
    pub fn advance(&mut self) -> bool {
        for &[a, b] in &self.links {
            self.nodes[a].newly_on |= self.nodes[b].off;
            self.nodes[b].newly_on |= self.nodes[a].off;
        }
        let mut progress = 0;
        for &node in &self.linked {
            let lanes = &mut self.nodes[node];
            lanes.newly_on &= !lanes.on;
            lanes.on |= lanes.newly_on;
            progress |= lanes.newly_on;
            for &group in &self.graph.groups_of(node)[self.first_weak..] {
                let group = &mut self.groups[group];
                group.twice |= group.once & lanes.newly_on;
                group.once |= lanes.newly_on;
            }
        }
        for (node, lanes) in self.nodes.iter_mut().enumerate() {
            let [a, b, c, d] = self.graph.groups_of(node).map(|group| self.groups[group]);
            let once = a.once | b.once | c.once | d.once;
            lanes.off |= a.twice | b.twice | c.twice | d.twice | once & !lanes.on;
        }
        progress != 0
    }

    /// Visits the two ends of each cycle that the last advance closed.
    pub fn each_cycle(&self, mut visit: impl FnMut(Node, Node)) {
        for &end in &self.linked {
            let mut lanes = self.nodes[end].newly_on & self.nodes[end].closing;
            while lanes != 0 {
                let start = self.linked[self.first + lanes.trailing_zeros() as usize];
                if start < end {
                    visit(start, end);
                }
                lanes &= lanes - 1;
            }
        }
    }

    /// The first candidate that is a rival of both ends of a chain.
    pub fn first_victim(&self) -> Option<Node> {
        self.nodes.iter().position(|lanes| lanes.off & lanes.rivals != 0)
    }
}
