export default import.meta.glob('./ru/*.json', { eager: true, import: 'default' });
